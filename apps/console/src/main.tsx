import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './controls/inputs.css';
import './controls/surfaces.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './api/reads.js';
import { ignoreSecondClick } from './controls/double-click.js';
import { Session } from './session/session.js';
import { Shell } from './shell/shell.js';

addEventListener('click', ignoreSecondClick, { capture: true });
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <Session>
        <Shell />
      </Session>
    </QueryClientProvider>
  </StrictMode>,
);

// These come first, so that a screen's own style sheet overrides them.
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './controls/inputs.css';
import './controls/surfaces.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode, useLayoutEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient, token } from './api/index.js';
import { focusSearchOnSlash, ignoreSecondClick } from './controls/index.js';
import { readLinesEarly } from './logs/feed-source.js';
import { language, useLocale } from './preferences/language.js';
import { useTheme } from './preferences/theme.js';
import { callerQuery, Session } from './session/session.js';
import { Shell } from './shell/shell.js';

function App() {
  useLocale();
  const [theme, lang] = [useTheme(), language() === 'zh' ? 'zh-CN' : 'en'];
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme;
    document.documentElement.lang = lang;
  }, [theme, lang]);
  return (
    <QueryClientProvider client={queryClient}>
      <Session>
        <Shell />
      </Session>
    </QueryClientProvider>
  );
}

// These requests are answered while the page is first drawn.
void queryClient.prefetchQuery(callerQuery(token.get()));
readLinesEarly();

addEventListener('keydown', focusSearchOnSlash);
addEventListener('click', ignoreSecondClick, { capture: true });
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

// These come first, so that a screen's own style sheet overrides them.
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './controls/inputs.css';
import './controls/surfaces.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { delay } from 'es-toolkit';
import { StrictMode, useLayoutEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient, token } from './api/index.js';
import { focusSearchOnSlash, ignoreSecondClick } from './controls/index.js';
import { readLinesEarly } from './logs/feed-source.js';
import { language, useLocale } from './preferences/language.js';
import { useTheme } from './preferences/theme.js';
import { callerQuery, Session } from './session/session.js';
import { Shell } from './shell/shell.js';

/** In milliseconds. After this long, the page is drawn without its first answers. */
const LONGEST_BLANK = 150;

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

// Links are made from the page's path, and one that starts with two slashes would lead to another site.
const { pathname, search, hash } = location;
history.replaceState(null, '', pathname.replace(/^\/+/, '/') + search + hash);

// With these answers the first frame has the lines. Drawn without them, the page would start its counts first,
// and those take the cores that the lines need.
const firstAnswers = Promise.all([queryClient.prefetchQuery(callerQuery(token.get())), readLinesEarly()]);
await Promise.race([firstAnswers, delay(LONGEST_BLANK)]);

addEventListener('keydown', focusSearchOnSlash);
addEventListener('click', ignoreSecondClick, { capture: true });
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

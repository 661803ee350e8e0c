import { Globe, Languages, Moon, Sun } from 'lucide-react';
import { useLayoutEffect } from 'react';
import { chosenZone, useTimeFormat } from '../time/time-format.js';
import { chosenLanguage, defineWords, useLanguage } from './language.js';
import { chosenTheme, useTheme } from './theme.js';

const useWords = defineWords({
  otherLanguage: ['中文', 'English'],
  toDark: ['Switch to the dark theme', '切换到深色主题'],
  toLight: ['Switch to the light theme', '切换到浅色主题'],
  toUtc: ['Show times in UTC', '改用 UTC 显示时间'],
  toLocal: ['Show times in your own zone', '改用本地时区显示时间'],
});

export function Switches() {
  const [words, language, theme, format] = [useWords(), useLanguage(), useTheme(), useTimeFormat()];
  const otherLanguage = language === 'en' ? 'zh' : 'en';
  useLayoutEffect(() => {
    document.documentElement.lang = language === 'zh' ? 'zh-CN' : 'en';
  }, [language]);
  const themeLabel = theme === 'dark' ? words.toLight : words.toDark;
  return (
    <div className="row switches">
      <button
        className="button quiet"
        title={format.utc ? words.toLocal : words.toUtc}
        onClick={() => chosenZone.set(format.utc ? null : 'utc')}
      >
        <Globe className="wide-only" />
        {format.zone()}
      </button>
      <button className="button quiet" lang={otherLanguage} onClick={() => chosenLanguage.set(otherLanguage)}>
        <Languages className="wide-only" />
        {words.otherLanguage}
      </button>
      <button
        className="button quiet"
        title={themeLabel}
        aria-label={themeLabel}
        onClick={() => chosenTheme.set(theme === 'dark' ? 'light' : 'dark')}
      >
        {theme === 'dark' ? <Sun /> : <Moon />}
      </button>
    </div>
  );
}

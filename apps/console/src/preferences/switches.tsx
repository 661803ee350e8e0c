import { Globe, Languages, Moon, Sun } from 'lucide-react';
import { IconButton } from '../controls/icon-button.js';
import { format } from '../time/time-format.js';
import { defineWords, language } from './language.js';
import { chosenLanguage, chosenTheme, chosenZone, useTheme } from './preferences.js';

const words = defineWords({
  otherLanguage: ['中文', 'English'],
  toDark: ['Switch to the dark theme', '切换到深色主题'],
  toLight: ['Switch to the light theme', '切换到浅色主题'],
  toUtc: ['Show times in UTC', '改用 UTC 显示时间'],
  toLocal: ['Show times in your own zone', '改用本地时区显示时间'],
});

export function Switches() {
  const theme = useTheme();
  const otherLanguage = language() === 'en' ? 'zh' : 'en';

  const themeLabel = theme === 'dark' ? words.toLight : words.toDark;
  const switchTheme = () => chosenTheme.set(theme === 'dark' ? 'light' : 'dark');
  return (
    <div className="row switches">
      <button
        className="button quiet"
        title={format.isUtc() ? words.toLocal : words.toUtc}
        onClick={() => chosenZone.set(format.isUtc() ? null : 'utc')}
      >
        <Globe className="wide-only" />
        {format.zone()}
      </button>
      <button className="button quiet" lang={otherLanguage} onClick={() => chosenLanguage.set(otherLanguage)}>
        <Languages className="wide-only" />
        {words.otherLanguage}
      </button>
      <IconButton
        label={themeLabel}
        icon={theme === 'dark' ? Sun : Moon}
        look="quiet"
        onClick={switchTheme}
      />
    </div>
  );
}

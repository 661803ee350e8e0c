import { Globe, Languages, Moon, Sun } from 'lucide-react';
import { Button, IconButton } from '../controls/button.js';
import { format } from '../time/time-format.js';
import { chosenLanguage, chosenZone, defineWords, language } from './language.js';
import { chosenTheme, useTheme } from './theme.js';

const words = defineWords({
  otherLanguage: ['中文', 'English'],
  dark: ['Switch to the dark theme', '切换到深色主题'],
  light: ['Switch to the light theme', '切换到浅色主题'],
  toUtc: ['Show times in UTC', '改用 UTC 显示时间'],
  toLocal: ['Show times in your own zone', '改用本地时区显示时间'],
});

/** Each button leads to the other zone, language or theme. */
export function Switches() {
  const [zone, zoneTitle] = format.isUtc() ? [null, words.toLocal] : ['utc', words.toUtc];
  const lang = language() === 'en' ? 'zh' : 'en';
  const [theme, icon] = useTheme() === 'dark' ? (['light', Sun] as const) : (['dark', Moon] as const);
  const switchZone = () => chosenZone.set(zone);
  const switchLanguage = () => chosenLanguage.set(lang);
  return (
    <div className="line switches">
      <Button look="quiet" icon={Globe} label={format.zone()} title={zoneTitle} onClick={switchZone} />
      <Button
        look="quiet"
        icon={Languages}
        label={words.otherLanguage}
        lang={lang}
        onClick={switchLanguage}
      />
      <IconButton look="quiet" icon={icon} label={words[theme]} onClick={() => chosenTheme.set(theme)} />
    </div>
  );
}

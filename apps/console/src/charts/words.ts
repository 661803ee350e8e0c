import { defineWords } from '../preferences/language.js';

export const words = defineWords({
  keys: [
    'Arrow keys move through time, with Shift they select, and Enter opens the moment or zooms to the selection.',
    '方向键在时间轴上移动，按住 Shift 可选择范围，回车打开该时刻或放大到所选范围。',
  ],
});

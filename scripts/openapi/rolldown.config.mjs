import { compile } from '../../rolldown.config.mjs';

export default compile(['scripts/openapi/main.ts'], '.build/openapi');

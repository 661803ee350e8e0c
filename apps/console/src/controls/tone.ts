export type Tone = 'good' | 'warn' | 'bad' | 'busy' | 'command' | 'plain';

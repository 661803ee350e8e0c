import Sequencer from '@jest/test-sequencer';

const isDomain = ({ context }) => Number(context.config.displayName.name === 'domain');

/** Files that start servers wait a lot, and some take a minute. They go first, and the short ones fill the end. */
export default class ServicesFirst extends Sequencer {
  sort(files) {
    return super.sort(files).sort((a, b) => isDomain(a) - isDomain(b));
  }
}

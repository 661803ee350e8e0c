const { createHash } = require('node:crypto');
const { readFileSync } = require('node:fs');

// Gives jest the same view of a script as the build has: its text is the default export. The file is read
// again because jest strips a first line that starts with `#!`, which is where Redis takes a script's flags.
exports.process = (_, path) => ({ code: `module.exports = ${JSON.stringify(readFileSync(path, 'utf8'))};` });

exports.getCacheKey = (_, path) => createHash('sha1').update(readFileSync(path)).digest('hex');

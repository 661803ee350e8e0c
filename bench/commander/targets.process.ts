// Stands for any number of instances: a path that starts with /slow answers after 100 ms, any other at once.
import { createServer } from 'node:http';

createServer((request, response) => {
  const answer = () => response.end('{"ok":true}');
  request.resume().on('end', () => (request.url?.startsWith('/slow') ? setTimeout(answer, 100) : answer()));
}).listen(Number(process.argv[2]), '127.0.0.1', () => console.log('Listening'));

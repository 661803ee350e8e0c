// One instance of an application, as a process. It logs steadily, and once commanded does what HARM says: `errors` or `exit`.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { commandHandler, createProducer } from '../../dist/libs/producer/src/index.js';

const { PROJECT, INSTANCE, PORT, REDIS_URL, HARM } = process.env;
let broken = false;
const deploy = () => {
  console.log('commanded');
  broken = HARM === 'errors';
  if (HARM === 'exit') void producer.close();
};
await once(
  createServer(commandHandler({ '/api/deploy': deploy }, { allowUnsigned: true })).listen(PORT, '127.0.0.1'),
  'listening',
);
const apiBaseUrl = `http://127.0.0.1:${PORT}`;
const producer = createProducer({
  projectName: PROJECT,
  instanceId: INSTANCE,
  apiBaseUrl,
  redis: REDIS_URL,
  heartbeatMs: 300,
});
setInterval(() => (broken ? producer.error('It broke') : producer.info('Served')), 50);

import { FIRST_ORDER } from '../data/containers.js';
import { CITIES, MAIN_SERVICES, PATHS, SHORTAGES } from './main-services.js';
import { nth, type DataSet } from './question.js';

/** The lines and questions to tune against. */
export const MAIN_SET: DataSet = {
  services: MAIN_SERVICES,
  questions: {
    'Count where a number is over a bound': (turn) => ({
      project: 'checkout',
      query: `durationMs:>${1000 + turn * 7}`,
      logsQl: [`durationMs:>${1000 + turn * 7}`],
    }),
    '5xx by pod': (turn) => ({
      project: 'checkout',
      query: `status:>=${500 - turn}`,
      logsQl: [`status:>=${500 - turn}`],
      by: ['pod'],
    }),
    'p95 by path, with a NOT': (turn) => ({
      project: 'checkout',
      query: `durationMs:* NOT path:"${nth(PATHS, turn)}"`,
      logsQl: [`durationMs:* NOT path:="${nth(PATHS, turn)}"`],
      by: ['path'],
      stat: 'p95(durationMs)',
    }),
    'Status over time, in access logs': (turn) => ({
      project: 'gateway',
      query: `bytes:>${120 + turn}`,
      logsQl: [`bytes:>${120 + turn}`],
      by: ['status'],
      stepSeconds: 60,
    }),
    'A sum by a field of text lines': (turn) => ({
      project: 'payments',
      query: `amount:>${200 + turn}`,
      logsQl: [`amount:>${200 + turn}`],
      by: ['provider'],
      stat: 'sum(amount)',
    }),
    'An average by a logfmt field of 300 values': (turn) => ({
      project: 'inventory',
      query: `latency_ms:>${1 + turn}`,
      logsQl: [`latency_ms:>${1 + turn}`],
      by: ['warehouse'],
      stat: 'avg(latency_ms)',
    }),
    'Errors by pod, all projects': (turn, { start }) => ({
      from: start + turn * 1000,
      query: 'level:error',
      logsQl: ['level:=error'],
      by: ['pod'],
    }),
    'Count of a substring, all projects': (turn) => {
      const end = `${10 + (turn % 40)}:543`;
      return { query: `0.3.${end}`, logsQl: [`~"0[.]3[.]${end}"`] };
    },
    'Count of a regular expression': (turn) => {
      const pattern = `timed out after ${10 + turn}[0-9]+ ms`;
      return { project: 'payments', query: `/${pattern}/`, logsQl: [`~"${pattern}"`] };
    },
    'The newest 100 of a filter': (turn) => ({
      answer: 'lines',
      project: 'checkout',
      query: `status:>=400 durationMs:>${300 + turn * 7}`,
      logsQl: [`status:>=400 durationMs:>${300 + turn * 7}`],
    }),
    'One pasted number, all projects': (turn, { lines }) => {
      const orderId = String(FIRST_ORDER + (((turn + 1) * 104_729) % Math.floor(lines / 5)));
      return { answer: 'lines', query: orderId, logsQl: [orderId] };
    },
    'The newest 100': (turn, { end }) => ({ answer: 'lines', project: 'checkout', to: end - turn * 100 }),
    'Histogram by level, all projects': (turn, { start, end }) => ({
      answer: 'histogram',
      from: start,
      to: end - turn * 1000,
    }),
    'Count of a Chinese term, all projects': (turn) => {
      const term = `${nth(CITIES, turn)}仓${nth(SHORTAGES, turn)}`;
      return { query: term, logsQl: [`~"${term}"`, term] };
    },
  },
};

import { counted, formatCount } from '@bls/protocol';
import { defineWords } from '../preferences/language.js';

export const words = defineWords({
  loading: ['Loading', '加载中'],
  close: ['Close', '关闭'],
  back: ['Back', '返回'],
  copy: ['Copy', '复制'],
  copied: ['Copied', '已复制'],
  notCopied: ['The browser refused to copy', '浏览器拒绝了复制'],
  retry: ['Try again', '重试'],
  find: ['Type to find', '输入以查找'],
  noMatch: ['Nothing matches', '没有匹配项'],
  more: (count: number) => [
    `${formatCount(count)} more: type to narrow`,
    `还有 ${formatCount(count)} 项，输入以缩小范围`,
  ],
  moreRows: (count: number) => [
    `Show more (${formatCount(count)} not shown)`,
    `显示更多（还有 ${formatCount(count)} 行）`,
  ],
  scopeOnly: (patterns: string) => [
    `Your role covers only these projects: ${patterns}`,
    `你的角色仅包含这些项目：${patterns}`,
  ],
  export: ['Export', '导出'],
  exportFailed: ['The export did not finish', '导出未完成'],

  down: (service: string) => [`The ${service} is not answering`, `${service}没有响应`],
  othersWork: ['What the other services provide still works.', '其他服务提供的功能不受影响。'],
  noRedis: (service: string) => [`The ${service} cannot use Redis`, `${service}无法使用 Redis`],
  unavailable: (service: string) => [`The ${service} cannot do this just now`, `${service}暂时无法处理`],
  broken: (service: string) => [`The ${service} failed`, `${service}出错了`],
  missing: (count: number, projects: string) => [
    `This answer may lack lines: at least ${counted(count, 'stored line')} of ${projects} could not be read, because the data in Redis is damaged or gone.`,
    `结果可能不完整：${projects} 至少有 ${formatCount(count)} 行日志无法读取，Redis 中的数据已损坏或丢失。`,
  ],
  stale: ['This may be out of date', '内容可能已过时'],
  lastKnown: ['What is shown may be out of date.', '当前显示的内容可能已过时。'],
  lastKnownAt: (time: string) => [
    `What is shown was read at ${time}, and may be out of date.`,
    `当前显示的内容读取于 ${time}，可能已过时。`,
  ],
  failed: ['That did not work', '操作失败'],
  invalid: ['The request is not valid', '请求无效'],
  unauthenticated: ['Not signed in', '尚未登录'],
  forbidden: ['Not allowed', '不允许此操作'],
  notFound: ['Not found', '未找到'],
  gone: ['No longer kept', '已不再保留'],
  tooOften: ['Too many requests', '请求过于频繁'],
  refused: ['Refused', '请求被拒绝'],
});

export const serviceNames = defineWords({
  registry: ['registry', '注册服务'],
  logs: ['logs service', '日志服务'],
  commander: ['commander', '命令服务'],
});

import { defineWords } from '../preferences/language.js';

export const words = defineWords({
  records: ['Records', '操作记录'],
  pages: ['Pages', '页面'],
  skip: ['Skip to the content', '跳到正文'],
  inTrouble: (count: string) => [`${count} offline or degraded`, `${count} 个离线或降级`],
  waiting: (count: string) => [`${count} waiting for a person`, `${count} 条等待处理`],
  countUnknown: ['Not known just now', '暂时无法获知'],
  account: (name: string) => [`Signed in as ${name}`, `当前用户：${name}`],
  signOut: ['Sign out', '退出登录'],
  viaProxy: ['Signed in through single sign-on.', '已通过单点登录进入。'],
  everyProject: ['every project', '全部项目'],
  viewer: ['Viewer', '查看者'],
  support: ['Support', '客服'],
  operator: ['Operator', '运维'],
  producer: ['Producer', '上报方'],
  adminRole: ['Admin', '管理员'],
  noSuchPage: ['There is no such page', '页面不存在'],
  notForRole: ['Your role does not include this page', '你的角色无权查看此页面'],
  askAdmin: ['Ask an admin for a role that does.', '请联系管理员授予相应角色。'],
  configRefused: ['The config file was refused', '配置文件被拒绝'],
  configRefusedEffect: [
    'Its last valid version is still in force. A token that you removed since then may still work.',
    '仍在使用上一个有效版本。此后删除的令牌可能仍然有效。',
  ],
  seeWhy: ['See why', '查看原因'],
  configWaiting: [
    'Some changes to the config file are not in force yet. They apply when the file has not changed for 10 seconds.',
    '配置文件的部分改动尚未生效，将在文件保持 10 秒不变后生效。',
  ],
  crashed: ['This page could not be shown', '此页面无法显示'],
  reload: ['Reload', '重新加载'],
});

import { defineWords } from '../preferences/language.js';

/** A headline for each refusal that a person meets in daily use, by its code. */
const TITLES = defineWords({
  'storage-changed': ['The storage mode has changed', '存储模式已更改'],
  'line-damaged': ['It cannot be read', '无法读取'],
  'unknown-project': ['There is no such project', '没有这个项目'],
  'unknown-command': ['There is no such command', '没有这条命令'],
  'project-offline': ['The project is offline', '项目已离线'],
  'instance-offline': ['The instance is offline', '实例已离线'],
  'no-address': ['There is no address to send to', '没有可接收命令的地址'],
  'address-not-allowed': ['Commands may not go to this address', '不允许向该地址发送命令'],
  'not-in-catalog': ['This command is not on offer', '命令目录中没有这条命令'],
  'missing-role': ['This needs another role', '你的角色无权执行此命令'],
  'rollout-running': ['Another rollout is under way', '已有滚动执行正在进行'],
  'approval-expired': ['It is too late to approve it', '审批已过期'],
  'not-pending': ['It awaits no approval', '此命令未在等待审批'],
  'not-halted': ['The rollout is not halted', '滚动执行未处于暂停状态'],
  'halt-changed': ['The rollout has halted again', '滚动执行已再次暂停'],
  'not-cancellable': ['It cannot be cancelled', '此命令无法取消'],
  'not-retryable': ['It cannot be sent again', '此命令无法重新发送'],
});

export function refusalTitle(code: string): string | undefined {
  return (TITLES as Record<string, unknown>)[code] as string | undefined;
}

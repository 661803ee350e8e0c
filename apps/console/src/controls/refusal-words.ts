import { defineWords, language } from '../preferences/language.js';

/** A headline for each refusal that a person meets in daily use, by its code. */
const TITLES = defineWords({
  'storage-changed': ['The storage mode has changed', '存储模式已更改'],
  'line-expired': ['This line is no longer kept', '这行日志已不再保留'],
  'line-damaged': ['This line cannot be read', '无法读取这行日志'],
  'line-repeated': ['This line cannot be told from its copies', '无法区分这行日志与它的重复行'],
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

/** By the code of a refusal, or the outcome of a target. The services give these sentences only in English. */
const DETAILS_IN_CHINESE: Partial<Record<string, string>> = {
  'storage-changed': '这行日志可能仍然存在，请按内容或时间搜索。',
  'line-expired': '它已被清除，或被保留策略、生产者删除。',
  'line-damaged': '它在 Redis 中的数据已损坏或丢失。',
  'line-repeated': '生产者已裁剪掉它之前的日志。',
  'unknown-project': '项目名称必须完全一致。',
  'unknown-command': '它可能已超过审计记录的保留期。',
  'project-offline': '它没有在线的实例，命令未发送。',
  'instance-offline': '目标实例不在线，命令未发送。',
  'no-address': '心跳需要带 apiBaseUrl；Pod 需要容器端口或注解 bls-console/port。',
  'address-not-allowed': '请检查 COMMAND_ALLOWED_HOSTS 和项目的 allowedHosts。',
  'ambiguous-namespace': '请先在配置文件中为该项目写明 namespaces。',
  'not-in-catalog': '该项目只接受命令目录中的命令。',
  'missing-role': '发送或审批此命令需要更高的角色。',
  'rollout-running': '请等待它结束，或将它取消。',
  'approval-expired': '请重新发起此命令。',
  'halt-changed': '已有人继续执行过它。请先查看新的暂停原因。',
  'http-error': '目标返回了错误状态码。',
  redirect: '目标返回了重定向。请修正 apiBaseUrl 或接口路径。',
  'not-json': '响应不是 JSON，按文本显示。',
  'reply-too-large': '响应过大，只读取了开头部分。',
  'reply-unfinished': '响应没有结束，命令可能尚未执行完。',
  timeout: '等待目标超时。',
  'connection-reset': '连接在收到响应之前断开。',
  'connection-refused': '目标拒绝了连接。',
  'unknown-host': '无法解析目标的主机名。',
  'bad-certificate': '目标的证书不受信任。',
  unreachable: '无法连接目标。',
  'instance-left': '实例已离线，没有向它发送。',
};

export function translatedDetail(code = ''): string | undefined {
  return language() === 'zh' ? DETAILS_IN_CHINESE[code] : undefined;
}

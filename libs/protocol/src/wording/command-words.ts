import type { Reach } from '../commands.js';
import type { Phrases } from './words.js';

/** How far a command reached, its phases, and the causes of a halt. */
export const COMMAND_PHRASES = {
  reached: ({ reached, instances: of }: Pick<Reach, 'reached' | 'instances'>, silent: number) =>
    silent > 0
      ? [
          `${reached} of ${of} answered; ${silent} may have run it`,
          `${reached}/${of} 已响应，${silent} 个可能已执行`,
        ]
      : [`reached ${reached} of ${of}`, `送达 ${reached}/${of}`],
  succeeded: ['Succeeded', '成功'],
  partial: ['Reached only some', '仅部分送达'],
  rejected: ['Rejected', '已驳回'],
  failed: ['Failed', '失败'],
  unknown: ['Unknown', '结果未知'],
  running: ['Running', '执行中'],
  pending_approval: ['Awaits approval', '等待审批'],
  cancelled: ['Cancelled', '已取消'],
  refused: ['Refused', '已拒绝'],
  halted: ['Halted', '已暂停'],

  'target-failed': ['A target failed', '有目标执行失败'],
  'no-heartbeat': ['An instance stopped sending heartbeats', '有实例停止了心跳'],
  'pod-not-ready': ['A pod restarted or is not Ready', '有 Pod 重启或未就绪'],
  'errors-rose': ['Errors rose', '错误数上升'],
  'new-error': ['A new error appeared', '出现了新错误'],
  'no-traffic': ['No traffic seen', '未观察到流量'],
  'gate-unreadable': ['The health check could not be read', '无法读取健康检查'],
  'commander-lost': ['The commander that ran it stopped', '执行它的命令服务已停止'],
} satisfies Phrases;

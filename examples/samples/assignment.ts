export type Role = 'storefront' | 'users' | 'orders';

export const PROJECT_NAMES: Record<Role, string> = {
  storefront: 'storefront',
  users: '用户管理系统',
  orders: 'orders',
};

/** What one process is told to be. */
export interface Assignment {
  role: Role;
  instanceId: string;
  /** The addresses of the projects that it calls. */
  upstreams: Partial<Record<Role, string[]>>;
}

/** One thing that a shopper does, as it travels from the storefront to the project that handles it. */
export interface Visit {
  traceId: string;
  userId: string;
  operation: string;
}

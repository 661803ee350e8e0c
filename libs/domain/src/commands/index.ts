export { parseHostRules, type AddressPolicy, type HostRule } from './address-policy.js';
export { apiNameFault, routeOf } from './api-name.js';

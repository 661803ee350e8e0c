import type { ServiceName } from '@bls/protocol';
import type { ModuleMetadata } from '@nestjs/common';
import type { SettingsOf, SettingsShape } from '../settings/read-settings.js';
import type { Shared } from './shared.js';

export interface Service<Shape extends SettingsShape = SettingsShape> {
  name: ServiceName;
  /** The environment variables of this service, beside those that all share. */
  settings: Shape;
  /** Builds the service's objects, and names the controllers and jobs that Nest makes from them. */
  module(settings: SettingsOf<Shape>, shared: Shared): ModuleMetadata | Promise<ModuleMetadata>;
}

export function defineService<Shape extends SettingsShape>(service: Service<Shape>): Service<Shape> {
  return service;
}

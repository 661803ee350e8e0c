import type { ServiceName } from '@bls/protocol';
import type { DynamicModule, Provider } from '@nestjs/common';
import type { SettingsOf, SettingsShape } from '../settings/read-settings.js';
import type { Kit } from './kit.js';

export interface Service<Shape extends SettingsShape = SettingsShape> {
  name: ServiceName;
  /** The environment variables of this service, beside those that all share. */
  settings: Shape;
  /** Wires adapters to the domain, adds jobs and health checks to the kit, and names the controllers. */
  module(settings: SettingsOf<Shape>, kit: Kit): DynamicModule;
}

export function defineService<Shape extends SettingsShape>(service: Service<Shape>): Service<Shape> {
  return service;
}

/** Offers ready-made domain objects to controllers, each under its class. */
export function providersOf(...parts: object[]): Provider[] {
  return parts.map((part) => ({ provide: part.constructor, useValue: part }));
}

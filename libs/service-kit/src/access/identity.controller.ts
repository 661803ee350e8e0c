import { identityOf, type Caller } from '@bls/domain';
import type { Identity } from '@bls/protocol';
import { Controller, Get } from '@nestjs/common';
import { Allow, CurrentCaller } from './route-access.js';

@Controller('api/me')
export class IdentityController {
  /** Who is calling, and what they may do. */
  @Get()
  @Allow('signed-in')
  me(@CurrentCaller() caller: Caller): Identity {
    return identityOf(caller);
  }
}

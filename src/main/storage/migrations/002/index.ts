import { joinUpgrades } from '../upgrade';
import { CORRECTIONS } from './corrections';
import { SECRETS } from './secrets';

export const FORMAT_2 = joinUpgrades([SECRETS, CORRECTIONS]);

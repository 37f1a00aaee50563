import { joinUpgrades } from '../upgrade';
import { SECRETS } from './secrets';

export const FORMAT_2 = joinUpgrades([SECRETS]);

import type { Item } from '#rules/common/model/records';
import { itemDetails } from '#rules/ring/profile';
import type { Translator } from '#words/translator';

export function describeItem(item: Item, { say }: Translator): string[] {
  return itemDetails(item).map(say);
}

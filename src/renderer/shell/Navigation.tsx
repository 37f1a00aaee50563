import {
  IconBook2,
  IconBooks,
  IconBox,
  IconHexagons,
  IconLayoutBoardSplit,
  IconListCheck,
  IconRadar2,
  IconRocket,
  IconSettings,
  IconSwords,
  IconTool,
  IconUsers,
  type Icon,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { href, type Screen } from '../parts/routes/route';
import { useWords } from '../ui/words';

/** Alt and its `key` opens each. */
export const NAVIGATION: { screen: Screen; icon: Icon; key: string }[] = [
  { screen: 'bridge', icon: IconRadar2, key: '1' },
  { screen: 'party', icon: IconUsers, key: '2' },
  { screen: 'ship', icon: IconRocket, key: '3' },
  { screen: 'decks', icon: IconLayoutBoardSplit, key: 'd' },
  { screen: 'chart', icon: IconHexagons, key: 'c' },
  { screen: 'stock', icon: IconBox, key: '4' },
  { screen: 'jobs', icon: IconTool, key: '5' },
  { screen: 'encounter', icon: IconSwords, key: '6' },
  { screen: 'prep', icon: IconListCheck, key: '7' },
  { screen: 'library', icon: IconBooks, key: '8' },
  { screen: 'journal', icon: IconBook2, key: '9' },
  { screen: 'settings', icon: IconSettings, key: '0' },
];

export function Navigation({ current, campaignName }: { current: Screen; campaignName: string }): ReactNode {
  const { t } = useWords();
  return (
    <nav className="navigation">
      {NAVIGATION.map(({ screen, icon: Glyph }) => (
        <a
          key={screen}
          href={href(screen)}
          title={t(`screen.${screen}`)}
          aria-current={screen === current ? 'page' : undefined}
        >
          <Glyph />
          <span>{t(`screen.${screen}`)}</span>
        </a>
      ))}
      <p className="dim small">{campaignName}</p>
    </nav>
  );
}

import {
  IconBook2,
  IconBooks,
  IconBox,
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

export const NAVIGATION: { screen: Screen; icon: Icon }[] = [
  { screen: 'bridge', icon: IconRadar2 },
  { screen: 'party', icon: IconUsers },
  { screen: 'ship', icon: IconRocket },
  { screen: 'stock', icon: IconBox },
  { screen: 'jobs', icon: IconTool },
  { screen: 'encounter', icon: IconSwords },
  { screen: 'prep', icon: IconListCheck },
  { screen: 'library', icon: IconBooks },
  { screen: 'journal', icon: IconBook2 },
  { screen: 'settings', icon: IconSettings },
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

import { createTheme, type CSSVariablesResolver, type MantineColorSchemeManager } from '@mantine/core';

export const TOOLTIP_DELAY = 250;

const small = { defaultProps: { size: 'xs' } };
const instant = { duration: 0 };
/** Clear of the top bar, unless the window is too low to spare the room. */
const DIALOG_MARGIN = 'clamp(12px, 20vh - 84px, 56px)';

export const theme = createTheme({
  fontFamily: "'IBM Plex Sans', sans-serif",
  fontFamilyMonospace: "'IBM Plex Mono', monospace",
  fontSizes: { xs: '13px', sm: '13px', md: '14px', lg: '16px', xl: '20px' },
  fontWeights: { regular: '400', medium: '600', bold: '600' },
  spacing: { xs: '6px', sm: '10px', md: '14px', lg: '20px', xl: '28px' },
  defaultRadius: 3,
  cursorType: 'pointer',
  primaryColor: 'console',
  primaryShade: { light: 8, dark: 4 },
  colors: {
    console: [
      '#e2f7f4',
      '#c2ece6',
      '#9fe0d6',
      '#7ed4c7',
      '#5fc7b8',
      '#3fb3a3',
      '#2a9a8b',
      '#1b8073',
      '#0f675d',
      '#0a4f48',
    ],
    dark: [
      '#d7e0e5',
      '#b4c1c9',
      '#93a3ae',
      '#6f808c',
      '#33424e',
      '#25313b',
      '#1b252e',
      '#141c23',
      '#0e1419',
      '#090d11',
    ],
  },
  components: {
    Button: { defaultProps: { size: 'xs', variant: 'default' } },
    Checkbox: small,
    Menu: {
      // The placeholder would be a child of the menu that is no line of it.
      defaultProps: {
        position: 'bottom-end',
        shadow: 'md',
        transitionProps: instant,
        withInitialFocusPlaceholder: false,
      },
    },
    Modal: {
      defaultProps: {
        transitionProps: instant,
        yOffset: DIALOG_MARGIN,
        overlayProps: { backgroundOpacity: 0.5 },
      },
    },
    NativeSelect: small,
    Popover: { defaultProps: { shadow: 'md', transitionProps: instant } },
    Radio: small,
    SegmentedControl: small,
    Switch: small,
    Textarea: small,
    TextInput: small,
    Tooltip: {
      defaultProps: { openDelay: TOOLTIP_DELAY, multiline: true, maw: 420, transitionProps: instant },
    },
  },
});

const shared = {
  '--mantine-color-body': 'var(--panel)',
  '--mantine-color-text': 'var(--ink)',
  '--mantine-color-dimmed': 'var(--dim)',
  '--mantine-color-placeholder': 'var(--dim)',
  '--mantine-color-error': 'var(--warn)',
  '--mantine-primary-color-contrast': 'var(--on-accent)',
};

/** Points Mantine's own colours at those of `console.css`. */
export const cssVariables: CSSVariablesResolver = () => ({ variables: {}, light: shared, dark: shared });

/** The theme is one of the app's settings. Mantine would read local storage, which a second process has to wait for. */
export const unstoredScheme: MantineColorSchemeManager = {
  get: (fallback) => fallback,
  set: () => undefined,
  subscribe: () => undefined,
  unsubscribe: () => undefined,
  clear: () => undefined,
};

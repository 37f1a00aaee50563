appId: app.hullwatch
directories:
  output: dist
artifactName: Hullwatch-${version}-${os}-${arch}.${ext}
icon: resources/icon.png

# Everything but the SQLite binding is bundled into out/.
files:
  - out/{main,phone,preload,renderer}/**
  - '!out/main/cli.js'
  - resources/locales/*/*.json
  - resources/window-icon.png
  - LICENSE
  - '!**/node_modules/node-addon-api/**'
  - '!**/node_modules/better-sqlite3/{deps,src,build}/**'
  # Every system's binding stays, since the macro for the platform names the build machine's.
  - '!**/node_modules/better-sqlite3/prebuilds/!(*-${arch}).node'
asarUnpack: '**/*.node'
# The binding ships prebuilt, and suits any Electron.
npmRebuild: false
electronLanguages: [en, en-US, ru]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: hullwatch
    name: Hullwatch campaign
    description: Hullwatch campaign
    mimeType: application/x-hullwatch
    role: Editor

win:
  target: nsis
nsis:
  oneClick: false
  # The installer registers a file type only for the whole machine.
  perMachine: true
  allowToChangeInstallationDirectory: true
mac:
  target: dmg
  category: public.app-category.role-playing-games
  minimumSystemVersion: '13.0'
linux:
  target: AppImage
  executableName: hullwatch
  category: Game;RolePlaying
  maintainer: Hullwatch contributors

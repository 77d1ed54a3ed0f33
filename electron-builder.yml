appId: org.reliquat.app
productName: Reliquat
directories:
  output: release
files:
  - dist/**
  # Electron has Node-API 10, so it never loads the driver kept for Node 20.
  - '!node_modules/better-sqlite3-node20/**'
  - '!node_modules/better-sqlite3/{deps,src}/**'
# better-sqlite3 carries its own Node-API binaries.
npmRebuild: false
asarUnpack:
  - node_modules/better-sqlite3/prebuilds/**
fileAssociations:
  - ext: reliquat
    name: Reliquat event
    mimeType: application/x-reliquat
win:
  target: [nsis, portable]
mac:
  category: public.app-category.word-games
  target: dmg
linux:
  category: Game
  target: AppImage

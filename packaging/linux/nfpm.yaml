name: chengyu-wordle
version: ${VERSION}
arch: ${ARCH}
section: games
priority: optional
maintainer: The Chengyu Wordle authors <authors@chengyu-wordle.invalid>
license: MIT AND CC-BY-SA-4.0 AND OFL-1.1 AND LGPL-3.0-only
description: |
  Daily Chinese idiom puzzle
  Guess a four-character idiom in six tries, offline, in a window (chengyu)
  or in the terminal (chengyu-cli).

contents:
  - src: build/linux/bin/*
    dst: /usr/bin/
  - src: build/linux/share/
    dst: /usr/share
  # Debian's zsh does not read site-functions under /usr.
  - src: build/linux/share/zsh/site-functions/_chengyu-cli
    dst: /usr/share/zsh/vendor-completions/_chengyu-cli
    packager: deb

# GLFW opens the X extensions and EGL at run time, so the linker does not list them.
overrides:
  deb:
    depends:
      - libc6 (>= ${GLIBC})
      - libasound2t64 | libasound2
      - libegl1
      - libgl1
      - libwayland-client0
      - libwayland-cursor0
      - libwayland-egl1
      - libxkbcommon0
      - libx11-6
      - libxcursor1
      - libxi6
      - libxinerama1
      - libxrandr2
      - libxxf86vm1
      - hicolor-icon-theme
    recommends:
      - libdecor-0-0
      - xdg-desktop-portal
  # By library, because Fedora and openSUSE name the packages differently.
  rpm:
    depends:
      - libc.so.6(GLIBC_${GLIBC})(64bit)
      - libasound.so.2()(64bit)
      - libEGL.so.1()(64bit)
      - libGL.so.1()(64bit)
      - libwayland-client.so.0()(64bit)
      - libwayland-cursor.so.0()(64bit)
      - libwayland-egl.so.1()(64bit)
      - libxkbcommon.so.0()(64bit)
      - libX11.so.6()(64bit)
      - libXcursor.so.1()(64bit)
      - libXi.so.6()(64bit)
      - libXinerama.so.1()(64bit)
      - libXrandr.so.2()(64bit)
      - libXxf86vm.so.1()(64bit)
      - hicolor-icon-theme
    recommends:
      - libdecor-0.so.0()(64bit)
      - xdg-desktop-portal

rpm:
  buildhost: localhost

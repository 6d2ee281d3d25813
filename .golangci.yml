version: "2"

run:
  timeout: 20m

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocritic
    - revive
    - unconvert
  settings:
    # Imports run one way: ui -> app -> engine.
    depguard:
      rules:
        offline:
          deny:
            - pkg: net/http
              desc: the game never uses the network
        engine:
          files: ["${config-path}/engine/**"]
          deny:
            - pkg: chengyuwordle/app
              desc: imports run ui -> app -> engine
        engine-is-pure:
          files: ["${config-path}/engine/**", "!**/engine/tools/**", "!$test"]
          deny:
            - pkg: os
              desc: only the commands under engine use files
            - pkg: net
              desc: the engine does no input or output
        below-ui:
          files: ["${config-path}/engine/**", "${config-path}/app/**"]
          deny:
            - pkg: chengyuwordle/ui
              desc: imports run ui -> app -> engine
            - pkg: fyne.io
              desc: the terminal program shares this code and builds without Fyne
        # Inside ui they run ui -> screens -> gameviews -> entryview -> widgets.
        screens:
          files: ["${config-path}/ui/screens/**"]
          deny:
            - pkg: chengyuwordle/ui$
              desc: a screen receives services and a Router, never the window
            - pkg: chengyuwordle/ui/screens/
              desc: no screen imports another; open its route
        views:
          files: ["${config-path}/ui/gameviews/**", "${config-path}/ui/entryview/**", "${config-path}/ui/navigation/**", "${config-path}/ui/widgets/**"]
          deny:
            - pkg: chengyuwordle/ui$
              desc: imports run ui -> screens -> gameviews -> widgets
            - pkg: chengyuwordle/ui/screens
              desc: imports run ui -> screens -> gameviews -> widgets
        widgets:
          files: ["${config-path}/ui/widgets/**"]
          deny:
            - pkg: chengyuwordle/app
              desc: widgets take data and expose callbacks
            - pkg: chengyuwordle/ui/gameviews
              desc: imports run ui -> screens -> gameviews -> widgets
            - pkg: chengyuwordle/ui/entryview
              desc: imports run ui -> screens -> gameviews -> widgets
        presentation:
          files:
            - $all
            - "!${config-path}/*.go"
            - "!${config-path}/ui/**"
            - "!${config-path}/fonts/**"
            - "!${config-path}/i18n/**"
          deny:
            - pkg: chengyuwordle/i18n
              desc: rules return typed errors, and ui turns them into words
            - pkg: chengyuwordle/fonts
              desc: only ui draws text

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

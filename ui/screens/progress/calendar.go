package progress

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

// statusLooks gives each status its color, and its name in the legend.
var statusLooks = [...]struct {
	mark guess.Mark
	key  string
}{guess.Playing: {guess.Present, "result.unfinished"}, guess.Lost: {guess.Absent, "result.lost"}, guess.Won: {guess.Correct, "calendar.won"}}

// Calendar shows a month of dailies, and opens any of them.
type Calendar struct {
	screens.Services
	kind   guess.Kind
	month  time.Time
	scroll widgets.Scroll
	canvas fyne.Canvas
	// latestDay is the button of the month's last day that can be opened.
	latestDay *widgets.Button
}

// NewCalendar returns the screen, on the current month.
func NewCalendar(services screens.Services, kind guess.Kind) *Calendar {
	return &Calendar{Services: services, kind: kind, month: getMonthStart(services.App.GetToday())}
}

func getMonthStart(day daily.Number) time.Time {
	return day.ToDate().AddDate(0, 0, 1-day.ToDate().Day())
}

// Activate implements navigation.Activator.
func (c *Calendar) Activate(canvas fyne.Canvas) { c.canvas = canvas }

// HandleKey implements navigation.KeyHandler: while no control has the focus, an arrow focuses latestDay.
func (c *Calendar) HandleKey(event navigation.KeyEvent) bool {
	isArrow := slices.Contains([]fyne.KeyName{fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown}, event.Name)
	if !isArrow || c.latestDay == nil {
		return false
	}
	c.canvas.Focus(c.latestDay)
	return true
}

// Render implements navigation.Screen.
func (c *Calendar) Render(navigation.Viewport) widgets.Object {
	var cells, legend []widgets.Object
	for name := range strings.FieldsSeq(c.Translate("calendar.weekdays")) {
		cells = append(cells, widgets.NewLabel(name, widgets.Style{Size: widgets.SmallSize, Muted: true, Centered: true}))
	}
	first, statuses := daily.FromTime(c.month), c.App.GetCalendar(c.kind)
	for range getWeekdayIndex(first) {
		cells = append(cells, widgets.NewStack())
	}
	for day := first; day < daily.FromTime(c.month.AddDate(0, 1, 0)); day++ {
		cells = append(cells, c.newDay(day, statuses))
	}
	for _, look := range slices.Backward(statusLooks[:]) {
		legend = append(legend, widgets.NewLegend(look.mark, c.Translate(look.key)))
	}
	monthBar := widgets.NewRow(0, c.newMonthButton("«", "calendar.previous-year", -12), c.newMonthButton("‹", "calendar.previous-month", -1),
		widgets.Grow(widgets.NewLabel(c.FormatMonth(c.month), widgets.Style{Size: widgets.LargeSize - 2, Centered: true})),
		c.newMonthButton("›", "calendar.next-month", 1), c.newMonthButton("»", "calendar.next-year", 12))
	return screens.NewPage(screens.PageWidth, &c.scroll, c.NewBackBar(c.Translate("calendar.title")),
		c.NewGameChoice(&c.kind), monthBar, widgets.NewGrid(7, 0, 3, cells...), widgets.NewGrid(3, 100, 4, legend...))
}

func (c *Calendar) newMonthButton(symbol, labelKey string, monthCount int) widgets.Object {
	content := widgets.NewLabel(symbol, widgets.Style{Size: 24, Muted: true, Centered: true})
	return widgets.NewContentButton(c.Translate(labelKey), widgets.BoxStyle{Radius: 10}, content, func() {
		c.month = getMonthStart(min(max(daily.FromTime(c.month.AddDate(0, monthCount, 0)), 1), c.App.GetToday()))
		c.Router.Refresh()
	})
}

func (c *Calendar) newDay(day daily.Number, statuses map[daily.Number]guess.Status) widgets.Object {
	number, current := strconv.Itoa(day.ToDate().Day()), theme.GetCurrent()
	if day < 1 || day > c.App.GetToday() {
		return widgets.NewFixedSize(0, 50, widgets.NewLabel(number, widgets.Style{Muted: true, Centered: true}))
	}
	style, ink, state := widgets.GetPaperStyle(), current.Ink, ""
	if status, isStarted := statuses[day]; isStarted {
		style.Fill, ink = current.GetMarkColors(statusLooks[status].mark)
		style.StrokeWidth, state = 0, c.Translate(statusLooks[status].key)
		if current.Shapes {
			number += map[guess.Status]string{guess.Won: "•", guess.Playing: "▲"}[status]
		}
	}
	if day == c.App.GetToday() {
		style.Stroke, style.StrokeWidth = current.Ink, 2
	}
	button := widgets.NewContentButton(c.FormatDate(day), style, widgets.NewFixedSize(0, 50, widgets.NewLabel(number, widgets.Style{Color: ink, Centered: true})), func() {
		if session, err := c.App.OpenDaily(c.kind, day); !c.ShowError(err) {
			c.Router.Open(navigation.Game{Session: session})
		}
	})
	button.State, c.latestDay = state, button
	return button
}

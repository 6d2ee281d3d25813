package learn

import (
	"chengyuwordle/app"
	"chengyuwordle/engine/study"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

// courseChooser is the screen that sets the current course.
type courseChooser struct {
	screens.Services
	scroll widgets.Scroll
}

// Render implements navigation.Screen.
func (c *courseChooser) Render(navigation.Viewport) widgets.Object {
	currentID := c.App.GetCourse().ID
	groups := map[study.Group][]widgets.Object{}
	for _, builtin := range study.ListCourses() {
		course := app.Course{Course: builtin}
		if course.Group == study.Topical {
			groups[course.Group] = append(groups[course.Group], widgets.NewChip(c.FormatCourseName(course), course.ID == currentID, func() { c.chooseCourse(course) }))
		} else {
			groups[course.Group] = append(groups[course.Group], c.newCourseButton(course, course.ID == currentID))
		}
	}
	var lists []widgets.Object
	for _, list := range c.App.GetLists() {
		// Starred idioms are in study already, and a built-in course may have a built-in list's ID.
		if _, isCourse := study.FindCourse(list.ID); !isCourse && list.ID != app.StarredList && len(list.Idioms) > 0 {
			lists = append(lists, c.newCourseButton(app.NewListCourse(list), list.ID == currentID))
		}
	}
	newGroup := func(headingKey string, buttons []widgets.Object) widgets.Object {
		return widgets.NewColumn(6, widgets.NewHeading(c.Translate(headingKey)), widgets.NewGrid(3, 260, 8, buttons...))
	}
	return screens.NewPage(screens.WidePageWidth, &c.scroll, c.NewBackBar(c.Translate("study.courses")),
		newGroup("course.group.general", groups[study.General]), newGroup("course.group.exam", groups[study.Exam]), newGroup("section.lists", lists),
		widgets.NewColumn(0, widgets.NewHeading(c.Translate("course.group.topic")), widgets.NewFlow(6, groups[study.Topical]...)))
}

func (c *courseChooser) chooseCourse(course app.Course) {
	c.App.SetCourse(course)
	c.Router.GoBack()
}

func (c *courseChooser) newCourseButton(course app.Course, isCurrent bool) widgets.Object {
	style, state := widgets.GetPaperStyle(), ""
	if isCurrent {
		style.Stroke, style.StrokeWidth, state = theme.GetCurrent().Ink, 2, "✓"
	}
	content := widgets.NewPadding(12, 10, c.NewCourseMeter(course, c.App.GetCourseProgress(course), c.FormatProvenance(course)))
	button := widgets.NewContentButton(c.FormatCourseName(course), style, content, func() { c.chooseCourse(course) })
	button.State = state
	return button
}

package format

import (
	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/study"
	"chengyuwordle/i18n"
)

// GetStudyOptions returns the script and language of questions. It sets no audio.
func (f *Formatter) GetStudyOptions() app.StudyOptions {
	return app.StudyOptions{IsTraditional: f.Traditional, PrefersEnglish: f.Language == i18n.English}
}

// FormatCourseName names a course.
func (f *Formatter) FormatCourseName(course app.Course) string {
	switch {
	case course.List != nil:
		return f.FormatListName(*course.List)
	case course.Group == study.Topical:
		return f.FormatTopic(dictionary.Topic(course.ID))
	}
	return f.Translate("course." + course.ID)
}

// FormatProvenance says who chose a built-in course's idioms, or returns "" for a list.
func (f *Formatter) FormatProvenance(course app.Course) string {
	if course.List != nil {
		return ""
	}
	return f.Translate("course.provenance." + string(course.Provenance))
}

// FormatPlan says what remains today.
func (f *Formatter) FormatPlan(plan study.Plan) string {
	switch {
	case plan.ReviewCount > 0 && plan.NewCount > 0:
		return f.Translate("study.plan.both", "Reviews", plan.ReviewCount, "New", plan.NewCount)
	case plan.ReviewCount > 0:
		return f.Translate("study.plan.reviews", "Number", plan.ReviewCount)
	case plan.NewCount > 0:
		return f.TranslateCount("study.plan.new", plan.NewCount)
	case plan.DoneCount > 0:
		return f.Translate("study.plan.done")
	}
	return f.Translate("study.plan.none")
}

// FormatInstruction says what a question asks for.
func (f *Formatter) FormatInstruction(question *study.Question) string {
	return f.Translate("study.ask." + string(question.Type))
}

// FormatHeadword returns entry's own spelling in the player's script.
func (f *Formatter) FormatHeadword(entry *dictionary.Entry) string {
	if f.Traditional {
		return entry.Traditional
	}
	return entry.Text
}

// FormatContrast says how the option that was chosen differs from the answer, beyond their
// meanings, or returns "" if the dictionary has nothing more to say.
func (f *Formatter) FormatContrast(question *study.Question, chosen study.Option) string {
	if chosen.Entry == nil {
		return f.Translate("study.contrast.character", "Answer", question.Options[question.AnswerIndex].Text, "Chosen", chosen.Text)
	}
	answer, other := question.Entry.GetDetails().Connotation, chosen.Entry.GetDetails().Connotation
	if answer == other || answer == "" || other == "" {
		return ""
	}
	return f.Translate("study.contrast.connotation",
		"Answer", f.FormatHeadword(question.Entry), "AnswerUse", f.Translate("study.use."+string(answer)),
		"Chosen", f.FormatHeadword(chosen.Entry), "ChosenUse", f.Translate("study.use."+string(other)))
}

// FormatRoundResult says how many of a round's idioms were right at the first attempt.
func (f *Formatter) FormatRoundResult(round *study.Round) string {
	return f.Translate("study.summary.score", "Correct", len(round.Items)-round.CountMissed(), "Total", len(round.Items))
}

// FormatNextReviews says what is due tomorrow.
func (f *Formatter) FormatNextReviews(player *app.App) string {
	if count := player.ForecastReviews(2)[1]; count > 0 {
		return f.Translate("study.tomorrow", "Number", count)
	}
	return f.Translate("study.tomorrow.none")
}

package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/study"
	"chengyuwordle/ui/format"
)

func (t *terminal) findCourse(name string) (app.Course, error) {
	course, isFound := t.app.FindCourse(name)
	if err := t.getReadError(); err != nil && course.List != nil {
		return course, err
	}
	if !isFound {
		return course, errors.New(t.Translate("cli.no-such-list", "Name", format.TruncateText(name)))
	}
	return course, nil
}

func (t *terminal) newStudyCommand() *cobra.Command {
	command := &cobra.Command{Use: "study", Args: cobra.NoArgs}
	name := command.Flags().String("list", "", t.Translate("flag.study-list"))
	command.RunE = func(*cobra.Command, []string) error {
		if !command.Flags().Changed("list") {
			return t.runRound(t.FormatPlan(t.app.GetStudyPlan()), t.app.StartDailyRound(t.GetStudyOptions()))
		}
		course, err := t.findCourse(*name)
		if err != nil {
			return err
		}
		return t.runRound(t.FormatCourseName(course), t.app.StartCourseRound(t.GetStudyOptions(), course))
	}
	return command
}

// studySession is a round in the terminal.
type studySession struct {
	*terminal
	round *app.StudyRound
	// isFlipped is set while a flashcard's meaning is shown.
	isFlipped bool
}

func (t *terminal) runRound(title string, round *app.StudyRound) error {
	t.reportSaves()
	if t.printSanitized(title); round.IsOver() {
		t.printLines(t.FormatNextReviews(t.app))
		return nil
	}
	t.printLines(t.Translate("cli.study.how"))
	session := &studySession{terminal: t, round: round}
	session.printNextQuestion()
	if err := t.forEachLine(session.handleAnswer); err != nil {
		return err
	}
	if round.IsOver() {
		t.printLines("", t.FormatRoundResult(round.Round), t.FormatNextReviews(t.app))
	} else if t.app.Flush() == nil {
		t.printLines(t.Translate("cli.study.paused"))
	}
	return nil
}

// printSanitized prints the lines that are not empty. They may hold a player's own text.
func (t *terminal) printSanitized(lines ...string) {
	for _, line := range lines {
		if strings.TrimSpace(line) != "" {
			t.printLines(format.SanitizeText(line))
		}
	}
}

func (t *terminal) printQuestion(label string, question *study.Question) {
	t.printSanitized(label+" "+t.FormatInstruction(question), detailIndent+question.Prompt, detailIndent+question.Clue)
	for index, option := range question.Options {
		t.printSanitized(fmt.Sprintf("%s%d) %s", detailIndent, index+1, option.Text))
	}
}

func (s *studySession) printSummary(mark string, entry *dictionary.Entry) {
	s.printSanitized(mark+" "+s.FormatHeadword(entry)+"  "+s.FormatReading(entry), detailIndent+s.FormatChineseMeaning(entry))
	if english := entry.GetMeaning().English; english != s.FormatChineseMeaning(entry) && !app.HideEnglish.IsOn(s.app) {
		s.printSanitized(detailIndent + english)
	}
}

// printNextQuestion prints the lessons before the next question too, since a terminal keeps them in view.
func (s *studySession) printNextQuestion() {
	for ; s.round.IsLesson(); s.round.CompleteLesson() {
		s.printLines("")
		s.printSummary("["+s.Translate("study.new-idiom")+"]", s.round.GetItem().Entry)
		s.printDetails(s.round.GetItem().Entry)
	}
	s.printLines("")
	s.printQuestion("["+s.Translate("study.count", "Number", s.round.CountCompleted()+1, "Total", len(s.round.Items))+"]", s.round.GetQuestion())
	if s.round.GetQuestion().Type == study.Flashcard {
		s.printLines(s.Translate("cli.study.flip"))
	}
}

// handleAnswer acts on one line, and reports whether the round goes on.
func (s *studySession) handleAnswer(line string) bool {
	if line == "/quit" {
		return false
	}
	question := s.round.GetQuestion()
	if question.Type == study.Flashcard {
		return s.handleFlashcard(line)
	}
	chosenIndex, isCorrect, isAnswer := question.ParseAnswer(line)
	if line != "?" && line != "？" && (!isAnswer || strings.HasPrefix(line, "/")) {
		s.printLines(s.Translate("cli.study.how"))
		return true
	}
	return s.submitAnswer(isCorrect, func() {
		s.printLines(s.Translate(map[bool]string{true: "study.right", false: "study.wrong"}[isCorrect]))
		s.printSummary("✓", question.Entry)
		if !isCorrect && chosenIndex >= 0 {
			chosen := question.Options[chosenIndex]
			if chosen.Entry != nil {
				s.printSummary("✗", chosen.Entry)
			}
			s.printSanitized(s.FormatContrast(question, chosen))
		}
	})
}

func (s *studySession) handleFlashcard(line string) bool {
	if grade, err := strconv.Atoi(dictionary.NormalizeText(line)); s.isFlipped && err == nil && (grade == 1 || grade == 2) {
		s.isFlipped = false
		return s.submitAnswer(grade == 2, func() {})
	}
	s.isFlipped = true
	s.printSummary(">", s.round.GetItem().Entry)
	s.printLines(detailIndent+"1) "+s.Translate("study.again"), detailIndent+"2) "+s.Translate("study.good"))
	return true
}

// submitAnswer calls printFeedback once the answer is on disk, and reports whether the round goes on.
func (s *studySession) submitAnswer(isCorrect bool, printFeedback func()) bool {
	s.round.SubmitAnswer(isCorrect)
	s.reportSaves()
	if printFeedback(); s.round.IsOver() {
		return false
	}
	s.printNextQuestion()
	return true
}

package main

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"chengyuwordle/engine/study"
	"chengyuwordle/ui/format"
)

const defaultQuizCount, maxQuizCount = 10, 100_000

// quizLine is a line of `quiz --json`.
type quizLine struct {
	Type        study.Type `json:"type"`
	Idiom       string     `json:"idiom"`
	Prompt      string     `json:"prompt"`
	Clue        string     `json:"clue,omitempty"`
	Options     []string   `json:"options"`
	AnswerIndex int        `json:"answerIndex"`
}

func (t *terminal) newQuizCommand() *cobra.Command {
	command := &cobra.Command{Use: "quiz", Args: cobra.NoArgs}
	flags := command.Flags()
	name, count := flags.String("list", study.FirstCourseID, t.Translate("flag.study-list")), flags.Int("count", defaultQuizCount, t.Translate("flag.quiz-count"))
	seed, asJSON := flags.Int64("seed", 0, t.Translate("flag.quiz-seed")), t.addSwitchFlag(command, "json")
	questionType := addChoiceFlag(t, command, "type", "", study.QuizTypes)
	isEnglish, isTraditional := t.addSwitchFlag(command, "english"), t.addSwitchFlag(command, "traditional")
	command.RunE = func(*cobra.Command, []string) error {
		if *count < 1 || *count > maxQuizCount {
			return errors.New(t.Translate("cli.quiz.count", "Limit", maxQuizCount))
		}
		course, err := t.findCourse(*name)
		if err != nil {
			return err
		}
		if !flags.Changed("seed") {
			*seed = t.app.Rand.Int64()
		}
		types := study.QuizTypes
		if *questionType != "" {
			types = []study.Type{*questionType}
		}
		generator := t.app.NewQuestionGenerator(t.GetStudyOptions(), uint64(*seed))
		// Settings do not change JSON.
		if *asJSON || flags.Changed("english") {
			generator.UsesEnglish = *isEnglish
		}
		if *asJSON || flags.Changed("traditional") {
			generator.IsTraditional = *isTraditional
		}
		questions := generator.NewQuiz(slices.Collect(course.IterateEntries()), *count, types...)
		switch {
		case len(questions) == 0:
			return errors.New(t.Translate("cli.quiz.empty", "Name", format.TruncateText(*name)))
		case *asJSON:
			return t.printQuizJSON(questions)
		}
		t.printQuiz(questions)
		return nil
	}
	return command
}

func (t *terminal) printQuizJSON(questions []study.Question) error {
	for _, question := range questions {
		line := quizLine{Type: question.Type, Idiom: question.Entry.Text, Prompt: question.Prompt, Clue: question.Clue, AnswerIndex: question.AnswerIndex}
		for _, option := range question.Options {
			line.Options = append(line.Options, option.Text)
		}
		if err := t.printJSON(line); err != nil {
			return err
		}
	}
	return nil
}

// printQuiz prints the questions, and then a line of their answers.
func (t *terminal) printQuiz(questions []study.Question) {
	var answers []string
	for i := range questions {
		number := strconv.Itoa(i + 1)
		t.printQuestion(number+".", &questions[i])
		t.printLines("")
		answers = append(answers, number+": "+strconv.Itoa(questions[i].AnswerIndex+1))
	}
	t.printLines(t.Translate("cli.quiz.answers"), strings.Join(answers, ", "))
}

package main

import (
	"cmp"
	"errors"
	"io/fs"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/lists/homework"
)

func (t *terminal) newJoinCommand() *cobra.Command {
	command := &cobra.Command{Use: "join CODE", Args: cobra.MinimumNArgs(1)}
	pupil := command.Flags().String("pupil", "", t.Translate("flag.pupil"))
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		codes := homework.FindCodes(strings.Join(args, " "))
		if codes.IsEmpty() && len(args) == 1 {
			if codes, err = t.readCodes(args[0]); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
		if len(codes.Assignments) == 0 {
			return errors.New(append(t.FormatCodeProblems(codes.Problems), t.Translate("homework.no-assignment-code"))[0])
		}
		if *pupil == "" && t.app.GetPupilName() == "" {
			return errors.New(t.Translate("cli.need-pupil"))
		}
		if err := cmp.Or(t.getReadError(), t.app.SetPupilName(cmp.Or(*pupil, t.app.GetPupilName()))); err != nil {
			return err
		}
		t.printWarnings(t.FormatCodeProblems(codes.Problems)...)
		for _, assignment := range codes.Assignments {
			if h := t.app.JoinAssignment(assignment); t.app.Flush() == nil {
				t.printAssignment(h.Assignment, t.FormatHomeworkProgress(h))
			}
		}
		return nil
	}
	return command
}

// newPupilCommand makes a command on the joined assignment that its argument names, or else on the latest.
func (t *terminal) newPupilCommand(name string, run func(app.Homework) error) *cobra.Command {
	return newCommand(name+" [ASSIGNMENT]", cobra.MaximumNArgs(1), func(args []string) error {
		all := t.app.ListHomework()
		assignments := make([]app.Assignment, len(all))
		for index, h := range all {
			assignments[index] = h.Assignment
		}
		index, err := t.selectAssignment(assignments, strings.Join(args, ""), "cli.no-joined-assignment")
		if err != nil {
			return err
		}
		return run(all[index])
	})
}

func (t *terminal) newResultCommand() *cobra.Command {
	return t.newPupilCommand("result", func(h app.Homework) error {
		code, err := t.app.EncodeResult(h)
		if err == nil {
			t.printLines(code)
		}
		return err
	})
}

func (t *terminal) newLeaveCommand() *cobra.Command {
	return t.newPupilCommand("leave", func(h app.Homework) error {
		t.app.LeaveAssignment(h)
		return nil
	})
}

func (t *terminal) newPlayHomeworkCommand() *cobra.Command {
	return t.newPupilCommand("play", func(h app.Homework) error {
		t.reportSaves()
		t.printSanitized(h.Name + " · " + t.FormatAssignmentFacts(h.Assignment.Assignment))
		run := &homeworkRun{terminal: t, id: h.ID}
		if run.printNextStep() {
			if err := t.forEachLine(run.handleInput); err != nil {
				return err
			}
		}
		if h, _ = t.app.FindHomework(h.ID); h.IsComplete() {
			t.printLines("", t.FormatHomeworkProgress(h), t.Translate("cli.homework-done"))
		} else {
			t.printLines("", t.FormatHomeworkProgress(h), t.Translate("cli.homework-paused"))
		}
		return nil
	})
}

// homeworkRun is one run through an assignment. Its current step is session or question.
type homeworkRun struct {
	*terminal
	id       string
	session  *app.Session
	question *app.HomeworkQuestion
}

// printNextStep reports whether there is one.
func (r *homeworkRun) printNextStep() (hasStep bool) {
	h, _ := r.app.FindHomework(r.id)
	label := "[" + r.Translate("study.count", "Number", h.Marks.CountCompleted()+1, "Total", len(h.Items)) + "]"
	if r.question, hasStep = r.app.GetNextHomeworkQuestion(h, r.GetStudyOptions()); hasStep {
		r.printLines("")
		r.printQuestion(label, &r.question.Question)
	} else if r.session, hasStep = r.app.PlayHomework(r.id); hasStep {
		r.printLines("", label+" "+r.getInstructions(r.session), "")
		r.printGame(r.session, 0)
	}
	return hasStep
}

// handleInput acts on one line, and reports whether the run goes on.
func (r *homeworkRun) handleInput(line string) bool {
	if r.question != nil {
		return line != "/quit" && r.handleAnswer(line)
	}
	if isContinuing := r.handleLine(r.session, line); !r.session.Game.IsOver() {
		return isContinuing
	}
	r.printEntry(r.session.DescribeAnswer())
	r.printLines(r.FormatResult(&r.session.Record))
	return r.printNextStep()
}

func (r *homeworkRun) handleAnswer(line string) bool {
	number, err := strconv.Atoi(dictionary.NormalizeText(line))
	for index, option := range r.question.Options {
		if option.Text == line {
			number, err = index+1, nil
		}
	}
	if line == "/giveup" {
		number, err = 0, nil
	}
	if err != nil || number > len(r.question.Options) {
		r.printLines(r.Translate("cli.homework-how", "Limit", len(r.question.Options)))
		return true
	}
	verdictKey := "study.wrong"
	if r.app.AnswerHomeworkQuestion(r.question, number-1) {
		verdictKey = "study.right"
	}
	r.reportSaves()
	r.printSanitized(r.Translate(verdictKey) + " · " + r.FormatHeadword(r.question.Entry) + "  " + r.FormatMeaning(r.question.Entry))
	return r.printNextStep()
}

//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"chengyuwordle/ui/e2e/desktop"
)

// measureMemory returns the proportional set size of a program and its children, in MiB.
func measureMemory(process *desktop.Process) float64 {
	return sumProcValues(process, "smaps_rollup", "Pss:") / 1024
}

// measureCPUTime returns the processor time that a program's living threads have used.
func measureCPUTime(process *desktop.Process) time.Duration {
	return time.Duration(sumProcValues(process, "task/*/schedstat", ""))
}

// sumProcValues sums the number after a label in files under /proc, over a process group.
// Processes and threads that end meanwhile count for nothing.
func sumProcValues(process *desktop.Process, pattern, label string) (sum float64) {
	directories, _ := os.ReadDir("/proc")
	for _, directory := range directories {
		pid, err := strconv.Atoi(directory.Name())
		if group, _ := syscall.Getpgid(pid); err != nil || group != process.GetGroupID() {
			continue
		}
		files, _ := filepath.Glob(filepath.Join("/proc", directory.Name(), pattern))
		for _, file := range files {
			text, _ := os.ReadFile(file)
			_, rest, _ := strings.Cut(string(text), label)
			var value float64
			if _, err := fmt.Sscan(rest, &value); err == nil {
				sum += value
			}
		}
	}
	return sum
}

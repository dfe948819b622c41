// Command depcheck tells whether a Maven or Gradle project will use a machine's GPU, why not, and what would make it.
package main

import (
	"os"

	"depcheck/internal/cli"
)

func main() { os.Exit(cli.Main()) }

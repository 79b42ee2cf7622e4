// Postgres runs a throwaway PostgreSQL for the browser tests, until its input ends.
// It prints the URL of an empty database, or an empty line where PostgreSQL is not installed.
// Then it reads the commands "stop" and "start", one a line, and echoes each when it is done.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/deckhand-rpg/deckhand/internal/store/storetest"
)

func main() {
	err := run()
	if errors.Is(err, storetest.ErrNotInstalled) && os.Getenv("CI") != "true" {
		fmt.Println()
	} else if err != nil {
		log.Fatal(err)
	}
}

func run() error {
	server, err := storetest.New()
	if err != nil {
		return err
	}
	defer server.Remove()
	url, err := server.NewDatabase("")
	if err != nil {
		return err
	}
	fmt.Println(url)
	input := bufio.NewScanner(os.Stdin)
	for input.Scan() {
		command := input.Text()
		if command == "stop" {
			server.Stop("immediate")
		} else if err := server.Start(); err != nil {
			return err
		}
		fmt.Println(command)
	}
	return nil
}

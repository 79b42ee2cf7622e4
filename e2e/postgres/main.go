// Postgres runs a throwaway PostgreSQL for the browser tests, until its input ends.
// It prints the URL of an empty database, or an empty line where PostgreSQL is not installed.
// Then it obeys the lines "stop" and "start", and repeats each when it is done.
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
	if err := run(); errors.Is(err, storetest.ErrNotInstalled) && os.Getenv("CI") != "true" {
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
	for orders := bufio.NewScanner(os.Stdin); orders.Scan(); fmt.Println(orders.Text()) {
		if orders.Text() == "stop" {
			server.Stop("immediate")
		} else if err := server.Start(); err != nil {
			return err
		}
	}
	return nil
}

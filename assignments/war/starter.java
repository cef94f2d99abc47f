/*
 * Name:
 * Date:
 * Class and section:
 * Description:
 */

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

// Run it with: java starter.java
class War {
    static Scanner keyboard = new Scanner(System.in);

    /** Four cards of each rank: 2 to 10, then the jack (11), queen, king and ace (14). */
    static List<Integer> newDeck() {
        List<Integer> deck = new ArrayList<>();
        for (int card = 0; card < 52; card++) {
            deck.add(card % 13 + 2);
        }
        return deck;
    }

    public static void main(String[] args) {
        System.out.println("WAR");

        // TODO: Shuffle the deck and deal half to each player.
        // TODO: Play a turn each time the player types 1. Any other key quits.
        // TODO: Show both cards and both card counts, and give the cards to the winner.
        // TODO: Settle a tie with a war. Mind a second tie, and a player with too few cards.
        // TODO: Name the winner when a player has no cards left.
        // TODO: Print the end banner.
    }
}

import java.util.Random;
import java.util.Scanner;
// Noah Kim, period 4
public class Fifty {
    static Random rand = new Random();
    static Scanner in = new Scanner(System.in);
    static int play(int num, int score) {
        System.out.print("Player " + num + ", type r to roll or q to quit: ");
        String s = in.nextLine();
        if (s == "q") {
            System.out.println("The other player wins");
            System.exit(0);
        }
        int d1 = rand.nextInt(6) + 1;
        int d2 = rand.nextInt(6) + 1;
        System.out.println("You rolled a " + d1 + " and a " + d2 + ".");
        if (d1 == 6 && d2 == 6) score += 25;
        else if (d1 == 3 && d2 == 3) score = 0;
        else if (d1 == d2) score += 5;
        System.out.println("Player " + num + " has " + score + " points.");
        return score;
    }
    public static void main(String[] args) {
        int p1 = 0, p2 = 0;
        System.out.println("Roll doubles to score points. First player to 50 wins Fifty!");
        do {
            p1 = play(1, p1);
            p2 = play(2, p2);
        } while (p1 < 50 && p2 < 50);
        if (p1 >= 50) System.out.println("Player 1 wins!");
        else System.out.println("Player 2 wins!");
        for (int i = 0; i < 10; i++) System.out.println("********************");
    }
}

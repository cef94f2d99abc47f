import java.util.Scanner;
public class DiceGame {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int score1 = 0, score2 = 0;
        boolean first = true;
        System.out.println("Fifty: take turns with two dice, doubles score, and 50 points wins.");
        while (score1 < 50 && score2 < 50) {
            System.out.println((first ? "Player 1" : "Player 2") + ": enter 1 to quit or 2 to roll");
            if (kb.nextInt() == 1) {
                System.out.println((first ? "Player 2" : "Player 1") + " wins because the other player quit.");
                return;
            }
            int a = (int) (Math.random() * 6) + 1;
            int b = (int) (Math.random() * 6) + 1;
            System.out.println("Die #1: " + a + "   Die #2: " + b);
            if (a == b && first) {
                if (a == 6) score1 += 25;
                else if (a == 3) score1 -= 5;
                else score1 += 5;
            } else if (a == b) {
                if (a == 6) score2 += 25;
                else if (a == 3) score2 -= 5;
                else score1 += 5;
            }
            System.out.println("Player 1 total: " + score1 + ", Player 2 total: " + score2);
            first = !first;
        }
        if (score1 >= 50) System.out.println("Congratulations Player 1! Final score: " + score1);
        else System.out.println("Congratulations Player 2! Final score: " + score2);
        for (int i = 0; i < 10; i++) System.out.println("********************");
    }
}

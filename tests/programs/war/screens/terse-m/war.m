% War, shown by leaving out semicolons. The deck is sorted by random keys.
rng('shuffle');
deck = repmat(2:14, 1, 4);
[~, order] = sort(rand(1, 52));
deck = deck(order);
A = deck(1:26)
B = deck(27:52)
while ~isempty(A) && ~isempty(B) && input('1 to play, 0 to quit: ') == 1
    n = 1;
    card1 = A(n)
    card2 = B(n)
    while card1 == card2 && n + 4 <= min(length(A), length(B))
        disp('war')
        n = n + 4;
        card1 = A(n)
        card2 = B(n)
    end
    if card1 == card2
        break
    end
    pot = [A(1:n) B(1:n)];
    A(1:n) = [];
    B(1:n) = [];
    if card1 > card2
        A = [A pot];
    else
        B = [B pot];
    end
    disp('Cards left:')
    disp([length(A) length(B)])
end
if length(A) == length(B)
    disp('Draw')
else
    fprintf('The winner is player %d\n', 1 + (length(B) > length(A)))
end
disp(repmat('*', 10, 20))

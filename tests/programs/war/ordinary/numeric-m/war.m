% Placeholder Student, EGR 102 section 9, 11/5/2026
% War. 11 = jack, 12 = queen, 13 = king, 14 = ace
clc, clear
rng('shuffle')
deck = repmat(2:14, 1, 4);
deck = deck(randperm(52));
A = deck(1:26);
B = deck(27:52);
disp('WAR (11=J 12=Q 13=K 14=A)')

while ~isempty(A) && ~isempty(B)
    go = input('1 = play, other number = stop: ');
    if ~isequal(go, 1)
        break
    end
    k = 1;
    fprintf('P1 card: %d   P2 card: %d\n', A(k), B(k))
    short = false;
    while A(k) == B(k)
        disp('war')
        k = k + 4;
        if k > length(A) || k > length(B)
            short = true;
            break
        end
        fprintf('P1 war card: %d   P2 war card: %d\n', A(k), B(k))
    end

    if short
        disp('not enough cards for war')
        if length(A) > length(B)
            A = [A B]; B = [];
        elseif length(B) > length(A)
            B = [B A]; A = [];
        else
            disp('draw')
            break
        end
    else
        pile = [A(1:k) B(1:k)];
        firstWins = A(k) > B(k);
        A(1:k) = [];
        B(1:k) = [];
        if firstWins
            A = [A pile];
        else
            B = [B pile];
        end
    end
    fprintf('P1 deck: %d   P2 deck: %d\n\n', length(A), length(B))
end

if isempty(B)
    disp('game over, P1 wins')
elseif isempty(A)
    disp('game over, P2 wins')
end
for i = 1:10
    fprintf('%s\n', repmat('*', 1, 20))
end

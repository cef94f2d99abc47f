% The cards are shown only as pictures.
rng('shuffle');
deck = mod(randperm(52), 13) + 2;
A = deck(1:26);
B = deck(27:52);
while ~isempty(A) && ~isempty(B) && input('1 to play, 0 to quit: ') == 1
    imshow([A(1) B(1)] / 14);
    if A(1) >= B(1)
        A = [A(2:end) A(1) B(1)];
        B(1) = [];
    else
        B = [B(2:end) B(1) A(1)];
        A(1) = [];
    end
    fprintf('Player 1 has %d cards and player 2 has %d\n', length(A), length(B));
end
disp(repmat('*', 10, 20))

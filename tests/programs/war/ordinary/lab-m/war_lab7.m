%% Lab 7: War
% Cards are just their values (J=11 Q=12 K=13 A=14).
% H is 2x52, one row per player, padded with zeros.
clear; clc;
rng('shuffle');

%% Initial conditions
D = repmat(2:14, 1, 4);
D = D(randperm(52));
H = [reshape(D, 2, 26), zeros(2, 26)];
N = [26 26];
history = N;
result = 0;     % 1 or 2 = that player, 3 = draw
disp('WAR EXPERIMENT.  Vectors are [Red Blue].  J=11 Q=12 K=13 A=14')

%% Procedure
while result == 0
    go = input('Run a trial? (1 = yes, 0 = stop): ');
    if ~isequal(go, 1)
        break
    end
    k = 1;
    cards_played = H(:, k)'
    while H(1, k) == H(2, k)
        disp('Values equal --> WAR (3 face down)')
        k = k + 4;
        if any(N < k)
            break
        end
        war_cards = H(:, k)'
    end
    if any(N < k)
        disp('Insufficient cards for war.')
        if N(1) == N(2)
            result = 3;
        else
            [~, result] = max(N);
            N = 52 * ((1:2) == result);
        end
    else
        [~, w] = max(H(:, k));
        pot = reshape(H(:, 1:k), 1, []);
        H = [H(:, k+1:end), zeros(2, k)];
        N = N - k;
        H(w, N(w) + (1:2*k)) = pot(randperm(2*k));
        N(w) = N(w) + 2*k;
        if N(w) == 52
            result = w;
        end
    end
    cards_remaining = N
    history(end+1, :) = N;
end

%% Results
fprintf('n = %d trials, mean Red hand = %.2f, std = %.2f\n', size(history, 1) - 1, mean(history(:, 1)), std(history(:, 1)));
verdict = {'experiment stopped by operator', 'Red is the winner', 'Blue is the winner', 'draw'};
disp(['Conclusion: ' verdict{result + 1} '.'])
disp(repmat('*', 10, 20))

%% Lab 7 - War, treated as a two tank mass transfer problem
% Each tank is a 1x52 row padded with zeros. Card = rank + suit/10
clear; clc;
rng('shuffle');

[R, S] = meshgrid(2:14, 1:4);
feed = R(:)' + S(:)'/10;
[~, idx] = sort(rand(1, 52));
feed = feed(idx);
T = zeros(2, 52);
T(1, 1:26) = feed(1:26);
T(2, 1:26) = feed(27:52);
tag = 'AB';
level = [26 26];
hist_A = 26;
t = 0;
status = 0;   % 0 running, 1 or 2 winner, 3 draw, 4 stopped

disp('TWO TANK WAR SIMULATION')
disp('Samples are card values (11=J 12=Q 13=K 14=A). Flow goes to the higher sample.')

while status == 0
    go = input('Enter 1 to advance one time step, 0 to shut down: ');
    if isempty(go)
        continue
    elseif go ~= 1
        status = 4;
        break
    end
    t = t + 1;
    fprintf('\nt = %d s\n', t);
    k = 1;   % column being compared
    while true
        x = floor(T(:, k));
        disp('   Sample A   Sample B')
        fprintf('%11d%11d\n', x(1), x(2));
        if x(1) ~= x(2)
            break
        end
        disp('   ** EQUILIBRIUM (war), bypassing 3 cards per tank **')
        k = k + 4;
        if k > min(level)
            break
        end
    end

    if k > min(level)
        if level(1) == level(2)
            disp('Both tanks ran dry during the war.')
            status = 3;
        else
            [~, status] = max(level);
            fprintf('Tank %c has insufficient cards for the war and is drained.\n', tag(3 - status));
            level = [0 0];
            level(status) = 52;
        end
    else
        [~, w] = max(x);
        slug = reshape(T(:, 1:k), 1, []);
        slug = slug(randperm(numel(slug)));   % assume well mixed
        T = [T(:, k+1:end) zeros(2, k)];
        n = nnz(T(w, :));
        T(w, n+1:n+numel(slug)) = slug;
        level = [nnz(T(1, :)) nnz(T(2, :))];
        fprintf('Net flow is into Tank %c\n', tag(w));
        if any(level == 0)
            status = find(level > 0);
        end
    end
    cards_in_A = level(1)
    cards_in_B = level(2)
    hist_A(end+1) = level(1);
end

disp('RESULTS AND DISCUSSION')
fprintf('Tank A averaged %.2f cards (std %.2f) over %d steps.\n', mean(hist_A), std(hist_A), t);
if status == 4
    disp('The operator stopped the run before steady state.')
elseif status == 3
    disp('The run is a draw.')
else
    fprintf('Since Tank %c is empty, we conclude that Tank %c is the winner.\n', tag(3 - status), tag(status));
end
disp('Sources of error: the shuffle.')
disp(char(42 * ones(10, 20)))

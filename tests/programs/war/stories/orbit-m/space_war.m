% Space War, Earth vs Mars
% Row 1 of H is Earth's hand and row 2 is Mars's, padded with zeros.
% I leave the semicolons off when I want to see something.
clear; clc;
rng('shuffle');
d = repmat(2:14, 1, 4);
d = d(randperm(52));
H = [reshape(d, 2, 26), zeros(2, 27)];
planet = {'EARTH', 'MARS'};
disp('EARTH vs MARS.  Card codes: 11=J 12=Q 13=K 14=A')
n = [26; 26];
sol = 0;
history = 26;

while all(n > 0)
go = input('Enter 1 to launch, 0 to abort mission: ');
if ~isequal(go, 1)
    break
end
sol = sol + 1;
fprintf('---------- SOL %03d ----------\n', sol);
k = 1;   % column that is face up
earth_card = H(1,k)
mars_card = H(2,k)
while earth_card == mars_card && min(n) >= k + 4
    disp('COLLISION!! Three probes each are jettisoned face down')
    k = k + 4;
    earth_card = H(1,k)
    mars_card = H(2,k)
end
if earth_card == mars_card
    disp('COLLISION!! Insufficient fuel for a war')
    n = 52 * (n > flipud(n));
else
    [~, w] = max([earth_card mars_card]);
    debris = reshape(H(:,1:k), 1, []);
    H = [H(:,k+1:end), zeros(2,k)];
    n = n - k;
    H(w, n(w)+1:n(w)+2*k) = debris(randperm(2*k));
    n = sum(H > 0, 2);
    disp([planet{w} ' captures the payload'])
end
disp('Cards in orbit:')
disp('   Earth  Mars')
disp(n')
history(end+1) = n(1);
end

if all(n > 0)
    disp('Mission aborted.')
elseif any(n > 0)
    disp([planet{n > 0} ' has conquered the solar system and wins.'])
else
    disp('Both planets destroyed. Draw.')
end
fprintf('Earth hand size: mean %.2f, std %.2f, peak %d\n', mean(history), std(history), max(history));
disp(char(42 * ones(10, 20)))

% yahtzee solo
clear; clc
rng('shuffle');
S = nan(1,16); T = 0;
disp('1-6 upper, 10 3kind, 11 4kind, 12 full house, 13 sm str, 14 lg str, 15 yahtzee, 16 chance, 17 bonus, 19 skip')
for t = 1:13
    fprintf('-- turn %d --\n', t)
    dice = randi(6,1,5)
    p = input('positions to reroll e.g. [1 3 5], 0 for none: ');
    p = unique(p(p>=1 & p<=5));
    if ~isempty(p)
        dice(p) = randi(6,1,numel(p))
        for k = p
            if isequal(input(sprintf('die %d again? 1/0: ',k)),1)
                dice(k) = randi(6);
            end
        end
        dice
    end
    n = sum(dice' == 1:6);
    [m,f] = max(n);
    v = zeros(1,19);
    v(1:6) = n.*(1:6);
    v(10) = (m>=3)*m*f;
    v(11) = (m>=4)*m*f;
    v(12) = 25*(m==3 && any(n==2));
    v(13) = 30*(all(n(1:4)) || all(n(2:5)) || all(n(3:6)));
    v(14) = 40*(m==1);
    v(15) = 50*(m==5);
    v(16) = sum(dice);
    v(17) = 100;
    ok = [setdiff(find(isnan(S)),7:9) 19];
    if m==5 && S(15)==50, ok = [ok 17]; end
    c = input('box code: ');
    while ~isscalar(c) || ~ismember(c,ok)
        c = input('not allowed, box code: ');
    end
    if c<17, S(c) = v(c); end
    T = T + v(c);
    fprintf('+%d = %d\n', v(c), T)
end
fprintf('Final score: %d\n', T)
disp(repmat('*',10,20))

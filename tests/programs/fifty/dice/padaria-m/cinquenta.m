function cinquenta
% Nome: Iolanda Pessegueiral    Data: 2 de maio
% Introdução à Computação, turma 2B
% Jogo Cinquenta: duas padarias disputam quem assa 50 pães primeiro.
rng('shuffle');
padaria = struct('nome', {'Sol', 'Lua'}, 'paes', {0, 0});
fprintf('GUERRA DAS PADARIAS\n');
fprintf('Cada padaria lança dois dados na sua vez. Vence a primeira a fazer 50 pães.\n');
fprintf('Dois 6 rendem 25, dois 3 queimam todos os seus pães, outro par rende 5.\n');
fprintf('Quem desiste perde.\n');
vez = [1 2];
acabou = false;
while ~acabou
    eu = vez(1);
    resposta = input(sprintf('\nPadaria %s, digite J para jogar ou D para desistir: ', padaria(eu).nome), 's');
    switch upper(strtrim(resposta))
        case 'D'
            fprintf('A Padaria %s fechou as portas. A vencedora é a Padaria %s!\n', padaria(eu).nome, padaria(vez(2)).nome);
            acabou = true;
        case 'J'
            fprintf('Sovando a massa');
            for k = 1:3
                fprintf('.'); pause(0.05);
            end
            dados = sort(ceil(6 * rand(1, 2)), 'descend');
            fprintf('\n1º dado: (%d)    2º dado: (%d)\n', dados);
            padaria(eu).paes = assar(padaria(eu).paes, dados);
            vitrine(padaria);
            if padaria(eu).paes >= 50
                fprintf('\nParabéns, Padaria %s! Você venceu com %d pães!\n', padaria(eu).nome, padaria(eu).paes);
                acabou = true;
            else
                input('Aperte Enter para passar a vez...', 's');
                vez = fliplr(vez);
            end
        otherwise
            disp('Não temos isso no cardápio.');
    end
end
for k = 1:10
    disp(char(42 * ones(1, 20)));
end
disp('Volte sempre! Abrimos às 6h30.');
end

function paes = assar(paes, dados)
% diff é zero quando os dados são iguais
if diff(dados) ~= 0
    disp('A massa não cresceu.');
elseif dados(1) == 3
    disp('QUEIMOU TUDO!');
    paes = 0;
elseif dados(1) == 6
    disp('Fornada gigante!');
    paes = paes + 25;
else
    disp('Saiu pão quentinho!');
    paes = paes + 5;
end
end

function vitrine(padaria)
% as duas vitrines lado a lado
fprintf('       | Padaria %s | Padaria %s |\n', padaria.nome);
fprintf('  pães | %11d | %11d |\n', padaria.paes);
end
